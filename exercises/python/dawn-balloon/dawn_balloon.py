"""Dawn Balloon: README.md describes the tasks."""


# Task 1: Time the flight
def flight_hours(minutes: int) -> float:
    raise NotImplementedError


# Task 2: Dress for the cold
def air_temperature(ground_temperature: float, height: float) -> float:
    raise NotImplementedError


# Task 3: Measure the hot air
def balloon_volume(diameter: float) -> float:
    raise NotImplementedError


# Task 4: Call the ground crew
def drift_distance(east: float, north: float) -> float:
    raise NotImplementedError


# Task 5: Load the fuel
def tanks_needed(litres: float) -> int:
    raise NotImplementedError


# Task 6: Write up the logbook
def logbook_speed(kilometres: float, minutes: int) -> float:
    raise NotImplementedError
