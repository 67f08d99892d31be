format: 1
exercise: helter-skelter
title: Helter-Skelter
blurb: Write your first functions, and do the sums for a busy fairground.
languages: [python, gleam, elixir, fsharp]
order: 10
concepts: [functions]
introduction: |
  The fair has come to town, and you have a job in the booth beside the helter-skelter. Nobody pays in
  money here: every ride costs brass tokens. The queue is growing and your pencil is blunt, so you
  decide to let the computer do the sums.

  Each task asks for one small function. Its first line is already in your file, with a placeholder
  below it. Replace the placeholder with your sum, check your work, and go on to the next task.

  Every number that you are given is a whole number, and none is negative. The same goes for every
  answer.

types:
  Tokens: {type: int, min: 0, max: 200}
  Riders: {type: int, min: 0, max: 60}
  Hoops: {type: int, min: 0, max: 12}
  People: {type: int, min: 0, max: 150}
  Seats: {type: int, min: 1, max: 12}

tasks:
  - title: Add the welcome gift
    function: with_gift
    parameters:
      tokens: Tokens
    returns: int
    probes: 50
    instructions: |
      Every visitor gets 2 free tokens at the gate, even one who has bought none. `tokens` is how many
      a visitor has bought. Return how many they have with the gift.
    hints:
      - A visitor who buys 10 tokens ends up with 12. What sum did you do in your head?
      - Write that sum with the name `tokens` in place of the 10, so that it works for every visitor.
      - python: Replace the line with `raise` by `return` and your sum. Keep the four spaces in front of it.
        gleam: Put your sum between the braces, in place of the line with `todo`.
        elixir: Put your sum between `do` and `end`, in place of the line with `raise`.
        fsharp: Put your sum after the `=`, in place of the line with `failwith`.
    cases:
      - {description: ten tokens become twelve, example: true, input: {tokens: 10}, expected: 12}
      - {description: a single token, input: {tokens: 1}, expected: 3}
      - {description: buying nothing still earns the gift, input: {tokens: 0}, expected: 2}

  - title: Price a ride
    function: ride_cost
    parameters:
      riders: Riders
    returns: int
    probes: 50
    instructions: |
      The helter-skelter costs 3 tokens for each rider. Return what it costs for a group of `riders`
      people. A group of nobody pays nothing.
    hints:
      - Work out the cost for one rider, for two and for three. What do you do to the number each time?
      - The sign for multiplying is `*`.
    cases:
      - {description: a family of four, example: true, input: {riders: 4}, expected: 12}
      - {description: one rider, input: {riders: 1}, expected: 3}
      - {description: no riders, input: {riders: 0}, expected: 0}

  - title: Count what is left
    function: tokens_left
    parameters:
      tokens: Tokens
      riders: Riders
    returns: int
    probes: 50
    instructions: |
      A group of `riders` people has `tokens` tokens between them, with any gifts already counted. Each
      of them goes down the helter-skelter once, at the price in task 2. Return how many tokens the
      group has left. They always have enough to pay.
    hints:
      - First find what the group pays, then take that away from what it has.
      - One function can call another, and you wrote one in task 2 that knows the price.
    cases:
      - {description: four riders pay from twenty tokens, example: true, input: {tokens: 20, riders: 4}, expected: 8}
      - {description: just enough tokens, input: {tokens: 15, riders: 5}, expected: 0}
      - {description: nobody dares to ride, input: {tokens: 7, riders: 0}, expected: 7}

  - title: Score the hoopla
    function: hoopla_score
    parameters:
      red_hoops: Hoops
      blue_hoops: Hoops
      points_each: {type: int, min: 1, max: 25}
    returns: int
    probes: 50
    instructions: |
      At the next stall, a player has landed `red_hoops` red hoops and `blue_hoops` blue hoops on a peg.
      Every hoop, whatever its colour, scores `points_each` points. Return the player's total score.
    hints:
      - How many hoops are on the peg altogether?
      - Multiplying is done before adding, unless you say otherwise. The lesson shows how to say so.
    cases:
      - description: five hoops at ten points each
        example: true
        input: {red_hoops: 2, blue_hoops: 3, points_each: 10}
        expected: 50
      - {description: only red hoops, input: {red_hoops: 4, blue_hoops: 0, points_each: 5}, expected: 20}
      - {description: only blue hoops, input: {red_hoops: 0, blue_hoops: 3, points_each: 7}, expected: 21}
      - {description: every throw missed, input: {red_hoops: 0, blue_hoops: 0, points_each: 25}, expected: 0}

  - title: Fill the ghost train
    function: full_cars
    parameters:
      people: People
      seats: Seats
    returns: int
    probes: 50
    instructions: |
      There are `people` people in the queue for the ghost train. Each car has `seats` seats, which is
      always at least 1, and a car sets off only when every seat is taken. Return how many cars the
      queue can fill completely.
    hints:
      - How many whole times does the number of seats fit into the number of people?
      - python: Python has two signs for dividing, and only one of them gives a whole number.
        gleam: Dividing one `Int` by another already drops whatever is left over.
        elixir: "`/` always gives a number with a decimal point. The lesson shows a function that does not."
        fsharp: Dividing one `int` by another already drops whatever is left over.
    cases:
      - {description: fourteen people fill three cars of four, example: true, input: {people: 14, seats: 4}, expected: 3}
      - {description: everyone fits exactly, input: {people: 12, seats: 6}, expected: 2}
      - {description: a nearly full car does not count, input: {people: 4, seats: 5}, expected: 0}
      - {description: an empty queue, input: {people: 0, seats: 4}, expected: 0}
      - {description: a school outing, hidden: true, input: {people: 139, seats: 7}, expected: 19}

  - title: See who must wait
    function: still_waiting
    parameters:
      people: People
      seats: Seats
    returns: int
    probes: 50
    instructions: |
      `people` and `seats` mean the same as in task 5. Return how many people are still in the queue
      after all the full cars have set off.
    hints:
      - Fourteen people fill three cars of four. Where does the answer, 2, come from?
      - What is left over after dividing is called the remainder. Look for that word in the lesson.
    cases:
      - {description: two of fourteen people must wait, example: true, input: {people: 14, seats: 4}, expected: 2}
      - {description: nobody waits when everyone fits, input: {people: 12, seats: 6}, expected: 0}
      - {description: too few people for one car, input: {people: 4, seats: 5}, expected: 4}
      - {description: an empty queue, input: {people: 0, seats: 4}, expected: 0}
      - {description: a school outing, hidden: true, input: {people: 139, seats: 7}, expected: 6}
