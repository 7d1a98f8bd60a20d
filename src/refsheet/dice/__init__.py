"""Dice notation, to an exact distribution."""

from refsheet.dice.model import Dice, DiceError, Die, Pool, Throw
from refsheet.dice.notation import parse_dice

__all__ = ["Dice", "DiceError", "Die", "Pool", "Throw", "parse_dice"]
