# fails: 5
# advice: Clearing the list also empties the one that you return, so start a new list.
class Washer:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.credit = 0
        self.items: list[str] = []
        self.weight = 0
        self.running = False

    def pay(self, pence: int) -> None:
        self.credit += pence

    def add(self, item: str, grams: int) -> None:
        if self.running:
            raise ValueError("the door is locked")
        if self.weight + grams > self.capacity:
            raise ValueError("too heavy")
        self.items.append(item)
        self.weight += grams

    @property
    def price(self) -> int:
        if not self.items:
            return 0
        return 200 if self.weight * 2 <= self.capacity else 350

    def start(self) -> None:
        if self.running:
            raise ValueError("already running")
        if not self.items:
            raise ValueError("the drum is empty")
        if self.credit < self.price:
            raise ValueError("not enough credit")
        self.credit -= self.price
        self.running = True

    def finish(self) -> list[str]:
        if not self.running:
            raise ValueError("not running")
        laundry = self.items
        self.items.clear()
        self.weight = 0
        self.running = False
        return laundry
