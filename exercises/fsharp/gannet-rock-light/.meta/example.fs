module GannetRockLight

let isFoggy (visibility: int) : bool = visibility < 1000

let needsLamp (daylight: bool) (visibility: int) : bool = not daylight || isFoggy visibility

let canLand (depth: int) (wind: int) : bool =
    depth >= 150 && depth <= 400 && wind <= 20

let shouldWakeKeeper (asleep: bool) (lensTurning: bool) (oil: int) : bool =
    asleep && (not lensTurning || oil < 5)

let watchHours (wind: int) : int = if wind >= 34 then 2 else 4

let hornBlasts (visibility: int) (shipNear: bool) : int =
    if not (isFoggy visibility) then 0
    elif shipNear || visibility <= 200 then 3
    else 1
