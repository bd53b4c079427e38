"""ResNet-18 and its training step in PyTorch, as torchvision has them."""

import copy

import torch
from torch import Tensor, nn

CLASSES = 1000
BATCH = 8, 3, 224, 224


def convolution(inputs: int, outputs: int, side: int, stride: int) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False)
    nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    return layer


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.conv1, self.bn1 = convolution(inputs, outputs, 3, stride), nn.BatchNorm2d(outputs)
        self.conv2, self.bn2 = convolution(outputs, outputs, 3, 1), nn.BatchNorm2d(outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            self.downsample.append(convolution(inputs, outputs, 1, stride))
            self.downsample.append(nn.BatchNorm2d(outputs))

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        return y.add_(self.downsample(x)).relu_()


class ResNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1 = convolution(3, 64, 7, 2), nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(Block(64, 64, 1), Block(64, 64, 1))
        self.layer2 = nn.Sequential(Block(64, 128, 2), Block(128, 128, 1))
        self.layer3 = nn.Sequential(Block(128, 256, 2), Block(256, 256, 1))
        self.layer4 = nn.Sequential(Block(256, 512, 2), Block(512, 512, 1))
        self.fc = nn.Linear(512, CLASSES)

    def forward(self, x: Tensor) -> Tensor:
        x = nn.functional.max_pool2d(self.bn1(self.conv1(x)).relu_(), 3, 2, 1)
        x = self.layer4(self.layer3(self.layer2(self.layer1(x))))
        logits: Tensor = self.fc(nn.functional.adaptive_avg_pool2d(x, 1).flatten(1))
        return logits


class Training:
    """A copy of the model in one memory format, with the fastest of PyTorch's forms of SGD."""

    def __init__(
        self, model: ResNet, images: Tensor, labels: Tensor, layout: torch.memory_format
    ) -> None:
        self.model = copy.deepcopy(model)
        for weight in self.model.parameters():
            if weight.dim() == 4:
                weight.data = weight.data.to(memory_format=layout)
        self.images, self.labels = images.to(memory_format=layout), labels
        self.optimiser = torch.optim.SGD(self.model.parameters(), 0.001, momentum=0.9, fused=True)

    def step(self) -> float:
        self.optimiser.zero_grad()
        loss = nn.functional.cross_entropy(self.model(self.images), self.labels)
        torch.autograd.backward(loss)
        self.optimiser.step()
        return float(loss.item())


def multiply_adds(model: ResNet, images: Tensor) -> int:
    """Those of a step's convolutions and products by their definitions, forward and backward."""
    from torch.utils.flop_counter import FlopCounterMode

    with FlopCounterMode(display=False) as counter:
        torch.autograd.backward(copy.deepcopy(model)(images).sum())
    return int(counter.get_total_flops()) // 2
