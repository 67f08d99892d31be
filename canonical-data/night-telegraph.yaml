format: 1
exercise: night-telegraph
title: Night Telegraph
blurb: Use strings to tidy, price and trim the messages at a telegraph office.
order: 40
concepts: [strings]
introduction: |
  You are the new night clerk at the telegraph office. People hurry in out of the rain and scribble
  their messages on paper forms, and each one must be made ready before it goes down the wire.

  A **message** may hold the letters A to Z in either case, digits, spaces and punctuation. It has no
  accents, tabs or line breaks, and it may be empty. Each task is a separate job: change only what
  that task asks you to change.

types:
  Message: {type: string, pattern: "[A-Za-z0-9 .,!?'-]{0,80}"}
  Name: {type: string, pattern: "[A-Za-z]{1,10}( [A-Za-z]{1,10})?"}

tasks:
  - title: Address the envelope
    function: address_line
    parameters:
      name: Name
      number: {type: int, min: 1, max: 999}
      street: Name
    returns: string
    probes: 50
    instructions: |
      Return the line for the messenger's envelope: the word `To`, a space, the `name`, a comma, a
      space, the house `number`, a space and the `street`. The name and the street are never empty, and
      stay exactly as they were given.
    hints:
      - Write out the example's answer, and mark which parts change from one envelope to the next.
      - "`+` cannot join a number to a string. An f-string can hold both."
    cases:
      - description: a name, a number and a street
        example: true
        input: {name: Mrs Finch, number: 12, street: Mill Lane}
        expected: To Mrs Finch, 12 Mill Lane
      - description: another address
        input: {name: Otto, number: 301, street: Quayside}
        expected: To Otto, 301 Quayside
      - description: letter case is kept
        input: {name: de Witt, number: 1, street: McKay Row}
        expected: To de Witt, 1 McKay Row

  - title: Tidy a message
    function: tidy
    parameters:
      message: Message
    returns: string
    probes: 50
    instructions: |
      The wire carries only capitals. Return `message` with every letter in capitals, and with all
      spaces removed from its start and its end. Spaces inside it stay as they are. A message of
      nothing but spaces becomes the empty string.
    hints:
      - There are two jobs here, and the lesson has a method for each.
      - A method gives back a new string and leaves the old one alone. Use what it gives back.
    cases:
      - {description: capitals and no outer spaces, example: true, input: {message: "  Home on Friday "}, expected: HOME ON FRIDAY}
      - {description: inner spaces stay, input: {message: "all  well"}, expected: "ALL  WELL"}
      - {description: digits and punctuation stay, input: {message: "Send 5 hats.   "}, expected: SEND 5 HATS.}
      - {description: nothing but spaces, input: {message: "   "}, expected: ""}
      - {description: an empty message, input: {message: ""}, expected: ""}

  - title: Spell out the stops
    function: spell_stops
    parameters:
      message: Message
    returns: string
    probes: 50
    instructions: |
      A dot is easily lost on the wire. Return `message` with every full stop (`.`), wherever it stands,
      changed to a space followed by the word `STOP`. Everything else stays as it is, including the
      letter case and any spaces beside the full stop.
    hints:
      - One method swaps every copy of a piece of text for another.
      - Count the characters that take the place of each full stop. There are five.
    cases:
      - {description: two sentences, example: true, input: {message: "Ship late. Do not wait."}, expected: Ship late STOP Do not wait STOP}
      - {description: other punctuation stays, input: {message: "Twins! Both well, are you?"}, expected: "Twins! Both well, are you?"}
      - {description: every stop in a row is spelt out, input: {message: "Well..."}, expected: Well STOP STOP STOP}
      - {description: outer spaces stay, input: {message: " Yes . "}, expected: " Yes  STOP "}
      - {description: an empty message, input: {message: ""}, expected: ""}

  - title: Name the price
    function: price
    parameters:
      message: Message
    returns: int
    probes: 50
    instructions: |
      Spaces are free. Every other character, whether a letter, a digit or a punctuation mark, costs
      2 pence. Return the price of `message` in pence, just as it is written. An empty message costs 0.
    hints:
      - How many characters are there in all, and how many of those are free?
      - You could count the spaces, or you could measure a copy of the message that has none.
    cases:
      - {description: the space is free, example: true, input: {message: Come home}, expected: 16}
      - {description: digits and punctuation are charged, input: {message: "At 10, sharp."}, expected: 22}
      - {description: one word, input: {message: "No"}, expected: 4}
      - {description: nothing but spaces, input: {message: "   "}, expected: 0}
      - {description: an empty message, input: {message: ""}, expected: 0}

  - title: Spot an urgent message
    function: is_urgent
    parameters:
      message: Message
    returns: bool
    probes: 50
    instructions: |
      Return whether the six letters `urgent` stand together anywhere in `message`, in any mix of
      capital and small letters. They count inside a longer word too, such as `urgently`.
    hints:
      - One small word of Python asks whether a string is somewhere inside another.
      - There are 64 ways to write those letters in capitals and small letters. Can you change the message so that only one is left?
    cases:
      - {description: the word in capitals, example: true, input: {message: URGENT bridge is down}, expected: true}
      - {description: an ordinary message, example: true, input: {message: Happy birthday}, expected: false}
      - {description: inside a longer word, input: {message: Doctor needed urgently}, expected: true}
      - {description: mixed letter case, input: {message: "Most UrGenT!"}, expected: true}
      - {description: the letters must stand together, input: {message: Thank your gentle aunt}, expected: false}
      - {description: an empty message, input: {message: ""}, expected: false}
      - {description: at the end of a longer word, hidden: true, input: {message: River resurGENT}, expected: true}

  - title: Make a call sign
    function: call_sign
    parameters:
      town: {type: string, pattern: "[A-Za-z]{2,14}"}
    returns: string
    probes: 50
    instructions: |
      Every office on the line has a call sign of three capitals: the first two letters of its `town`,
      then the last letter. Return the call sign. A town's name is two or more letters from A to Z, in
      either case, and nothing else. If it has only two, the second is also the last, so it is used twice.
    hints:
      - Positions count from 0, and a slice stops just before its second number.
      - A negative position counts from the end, however long the name is.
    cases:
      - {description: two letters from the start and one from the end, example: true, input: {town: Dover}, expected: DOR}
      - {description: a long name, input: {town: Aberystwyth}, expected: ABH}
      - {description: three small letters, input: {town: rye}, expected: RYE}
      - {description: only two letters, input: {town: Ba}, expected: BAA}

  - title: Fit the tape
    function: fit_tape
    parameters:
      message: Message
      width: {type: int, min: 3, max: 60}
    returns: string
    probes: 60
    instructions: |
      The last strip of paper tape has room for `width` characters, which is at least 3. Spaces count
      as characters. If `message` fits, even exactly, return it unchanged.

      If it is too long, return as much of its start as you can, followed by three full stops (`...`),
      so that the result has exactly `width` characters. The cut may fall in the middle of a word, and a
      space just before the cut stays.
    hints:
      - There are two kinds of answer. Compare the message's length with the width to choose between them.
      - The three full stops take up room too. How many characters does that leave for the message?
    cases:
      - {description: a long message is cut, example: true, input: {message: Arriving by the noon train, width: 10}, expected: Arrivin...}
      - {description: a short message is unchanged, example: true, input: {message: All well, width: 10}, expected: All well}
      - {description: an exact fit is unchanged, input: {message: Send money, width: 10}, expected: Send money}
      - {description: one character too many, input: {message: Send money, width: 9}, expected: Send m...}
      - {description: a space before the cut stays, input: {message: Send money, width: 8}, expected: Send ...}
      - {description: room for the stops alone, input: {message: Help, width: 3}, expected: "..."}
      - {description: an empty message, input: {message: "", width: 3}, expected: ""}
      - {description: outer spaces take up room, hidden: true, input: {message: " Snow here  ", width: 11}, expected: " Snow he..."}
