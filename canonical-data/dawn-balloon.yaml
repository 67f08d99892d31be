format: 1
exercise: dawn-balloon
title: Dawn Balloon
blurb: Use floats to plan a flight in a hot-air balloon and write up its logbook.
order: 20
concepts: [floats]
introduction: |
  The balloon *Marigold* takes off at dawn, while the air is still calm. The pilot has both hands on
  the burner, so the figures are up to you. Few of them come out whole: the sky deals in half degrees
  and bits of kilometres.

  Round an answer only where its task says so. Tiny differences in the last digits of a float, such as
  `0.30000000000000004` for `0.3`, do not count against you.

types:
  Offset: {type: float, min: -50, max: 50}

tasks:
  - title: Time the flight
    function: flight_hours
    parameters:
      minutes: {type: int, min: 0, max: 600}
    returns: float
    probes: 50
    instructions: |
      Your watch counts whole `minutes`, 0 or more, but pilots count hours. Return the same length of
      time in hours, with its fraction. An hour has 60 minutes.
    hints:
      - Half an hour is 0.5 hours. What sum turns 30 into 0.5?
      - Of the two signs for dividing, you need the one that keeps the fraction.
    cases:
      - {description: an hour and a half, example: true, input: {minutes: 90}, expected: 1.5}
      - {description: less than an hour, input: {minutes: 15}, expected: 0.25}
      - {description: the answer is not rounded, input: {minutes: 20}, expected: 0.3333333333333333}
      - {description: still on the ground, input: {minutes: 0}, expected: 0.0}

  - title: Dress for the cold
    function: air_temperature
    parameters:
      ground_temperature: {type: float, min: -15, max: 35}
      height: {type: float, min: 0, max: 5000}
    returns: float
    probes: 50
    instructions: |
      The air cools steadily as you climb: by 6.5 degrees over 1000 metres, by half as much over 500
      metres, and so on. Return the temperature at `height` metres, which is 0 or more, when it is
      `ground_temperature` degrees on the ground. Either temperature may be below zero.
    hints:
      - How many thousands of metres up are you? That need not be a whole number.
      - Work out how much colder it is up there and give that a name. Then bring in the ground's temperature.
    cases:
      - description: two thousand metres up
        example: true
        input: {ground_temperature: 18.5, height: 2000.0}
        expected: 5.5
      - description: part of a thousand metres counts too
        example: true
        input: {ground_temperature: 2.0, height: 500.0}
        expected: -1.25
      - {description: on the ground, input: {ground_temperature: 11.3, height: 0.0}, expected: 11.3}
      - {description: a frosty morning, input: {ground_temperature: -4.0, height: 1250.5}, expected: -12.12825}

  - title: Measure the hot air
    function: balloon_volume
    parameters:
      diameter: {type: float, min: 1, max: 30}
    returns: float
    probes: 50
    instructions: |
      Treat the balloon as a ball that is `diameter` metres across, which is at least 1. Return its
      volume in cubic metres.

      The volume of a ball is 4/3 × π × radius³, and the radius is half the diameter. Use `math.pi` for
      π: 3.14 is not close enough.
    hints:
      - Find the radius first, and give it a name.
      - The small 3 means "to the power of 3". Python's sign for a power is not `^`.
      - "`math.pi` works only after the line `import math`, which goes at the top of the file."
    cases:
      - {description: a balloon eighteen metres across, example: true, input: {diameter: 18.0}, expected: 3053.6280592892786}
      - {description: a radius of one metre, input: {diameter: 2.0}, expected: 4.1887902047863905}
      - {description: the radius has a fraction, input: {diameter: 15.0}, expected: 1767.1458676442585}

  - title: Call the ground crew
    function: drift_distance
    parameters:
      east: Offset
      north: Offset
    returns: float
    probes: 50
    instructions: |
      The wind has carried you `east` kilometres east and `north` kilometres north of the launch field.
      A negative number means west or south. Return your distance from the field in a straight line, in
      kilometres.

      To find it, square each of the two numbers, add the squares, and take the square root of the sum.
    hints:
      - Squaring a number is multiplying it by itself. The result is never negative, so west and south need no special care.
      - The `math` module has a function for the square root. Give it the whole sum.
    cases:
      - {description: a drift to the north-east, example: true, input: {east: 1.5, north: 2.0}, expected: 2.5}
      - {description: a drift to the south-west, input: {east: -5.0, north: -12.0}, expected: 13.0}
      - {description: due west, input: {east: -7.25, north: 0.0}, expected: 7.25}
      - {description: the answer is not rounded, input: {east: 1.0, north: -1.0}, expected: 1.4142135623730951}
      - {description: right above the field, input: {east: 0.0, north: 0.0}, expected: 0.0}

  - title: Load the fuel
    function: tanks_needed
    parameters:
      litres: {type: float, min: 0, max: 320}
    returns: int
    probes: 50
    instructions: |
      Tomorrow's flight will burn `litres` litres of fuel, 0 or more. A tank holds 32 litres. Return the
      smallest number of tanks that holds it all, as an `int`. Even a drop too much needs another tank,
      and no fuel needs no tanks.
    hints:
      - Dividing tells you that 70 litres fill 2.1875 tanks. How many must you take?
      - The nearest whole number could leave you short of fuel. The lesson shows other ways to round.
      - Try your idea on exactly 64 litres, which fit in two tanks.
    cases:
      - {description: part of a tank needs a whole one, example: true, input: {litres: 70.0}, expected: 3}
      - {description: two tanks are exactly enough, example: true, input: {litres: 64.0}, expected: 2}
      - {description: a drop too much for one tank, input: {litres: 32.01}, expected: 2}
      - {description: just under one tank, input: {litres: 31.9}, expected: 1}
      - {description: no fuel, input: {litres: 0.0}, expected: 0}
      - {description: a long flight, hidden: true, input: {litres: 224.25}, expected: 8}

  - title: Write up the logbook
    function: logbook_speed
    parameters:
      kilometres: {type: float, min: 0, max: 120}
      minutes: {type: int, min: 1, max: 600}
    returns: float
    probes: 50
    instructions: |
      You flew `kilometres` kilometres, 0 or more, in `minutes` minutes, at least 1. Return your average
      speed in kilometres an hour: the distance divided by the time in hours.

      The logbook has narrow columns, so round the speed to the nearest number with one decimal place.
      It is never exactly halfway between two such numbers.
    hints:
      - Your function from task 1 gives the time in hours.
      - "`round` can take a second argument. Round once, at the very end."
    cases:
      - {description: the speed is rounded down, example: true, input: {kilometres: 18.5, minutes: 90}, expected: 12.3}
      - {description: the speed is rounded up, example: true, input: {kilometres: 12.5, minutes: 45}, expected: 16.7}
      - {description: only the final answer is rounded, input: {kilometres: 5.0, minutes: 20}, expected: 15.0}
      - {description: no wind at all, input: {kilometres: 0.0, minutes: 30}, expected: 0.0}
      - {description: a slow morning, hidden: true, input: {kilometres: 13.7, minutes: 103}, expected: 8.0}
