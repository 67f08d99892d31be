class Washer:
    def __init__(self, capacity):
        self.capacity = capacity
        self._payments = []
        self._drum = []
        self._state = "idle"

    @property
    def credit(self):
        return sum(self._payments)

    @property
    def items(self):
        return [item for item, _ in self._drum]

    @property
    def weight(self):
        return sum(grams for _, grams in self._drum)

    @property
    def running(self):
        return self._state == "washing"

    @property
    def price(self):
        if self.weight > self.capacity / 2:
            return 350
        return 200 if self._drum else 0

    def pay(self, pence):
        self._payments.append(pence)

    def add(self, item, grams):
        if self.running or grams > self.capacity - self.weight:
            raise ValueError
        self._drum.append((item, grams))

    def start(self):
        if self.running or not 0 < self.price <= self.credit:
            raise ValueError
        self._payments.append(-self.price)
        self._state = "washing"

    def finish(self):
        if not self.running:
            raise ValueError
        laundry = self.items
        self._drum.clear()
        self._state = "idle"
        return laundry
