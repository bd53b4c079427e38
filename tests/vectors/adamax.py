"""Steps of AdaMax, from TensorFlow."""

from collections.abc import Iterator

import tensorflow as tf
from values import Row, normal, tensor


def rows() -> Iterator[Row]:
    for step, lr, beta1, beta2, epsilon in (
        (1, 0.002, 0.9, 0.999, 1e-8),
        (7, 0.5, 0.8, 0.9, 1e-3),
        (1000, 0.1, 0.0, 0.5, 0.25),
    ):
        before = {"var": normal(3, 7), "m": normal(3, 7), "v": abs(normal(3, 7))}
        state = {name: tf.Variable(value) for name, value in before.items()}
        grad = normal(3, 7)
        scalars = {"beta1_power": beta1**step, "lr": lr, "beta1": beta1}
        scalars |= {"beta2": beta2, "epsilon": epsilon}
        handles = {name: variable.handle for name, variable in state.items()}
        tf.raw_ops.ResourceApplyAdaMax(**handles, **scalars, grad=grad)
        named = before | {f"new_{name}": x.numpy() for name, x in state.items()}
        row = {"op": "adamax", "source": f"TensorFlow {tf.__version__}", **scalars}
        yield row | {name: tensor(x) for name, x in (named | {"grad": grad}).items()}
