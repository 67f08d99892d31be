module GannetRockLight

let isFoggy visibility = 1000 > visibility

let needsLamp daylight visibility =
    if daylight then isFoggy visibility else true

let canLand depth wind = not (depth < 150 || depth > 400 || wind > 20)

let shouldWakeKeeper asleep lensTurning oil =
    match asleep, lensTurning with
    | false, _ -> false
    | true, false -> true
    | true, true -> oil < 5

let watchHours =
    function
    | wind when wind < 34 -> 4
    | _ -> 2

let hornBlasts visibility shipNear =
    match isFoggy visibility, shipNear with
    | false, _ -> 0
    | true, false when visibility > 200 -> 1
    | true, _ -> 3
