"""An option that is given twice. Left to itself, argparse would drop the first value without a word."""

import argparse


class StoreOnce(argparse.Action):
    """Stands in for argparse's default action."""

    _is_given = False

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        if self._is_given and values != getattr(namespace, self.dest):
            raise argparse.ArgumentError(self, "takes one value, and is given twice. Leave one out.")
        self._is_given = True
        setattr(namespace, self.dest, values)
