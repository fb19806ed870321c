"""The trainer's source of variety."""

import math
import random


class Chance(random.Random):
    def happens(self, share: float) -> bool:
        return self.random() < share

    def within(self, limit: float) -> float:
        """Between `-limit` and `limit`."""
        return self.uniform(-limit, limit)

    def scale(self, low: float, high: float) -> float:
        """Between the two, with every doubling as likely as any other."""
        return math.exp(self.uniform(math.log(low), math.log(high)))
