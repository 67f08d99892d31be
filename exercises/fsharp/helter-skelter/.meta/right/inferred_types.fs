module HelterSkelter

let withGift tokens = 2 + tokens

let rideCost riders = riders + riders + riders

let tokensLeft tokens riders =
    let cost = riders |> rideCost
    tokens - cost

let hooplaScore red blue points = red * points + blue * points

let fullCars people seats = people / seats

let stillWaiting people seats = people - fullCars people seats * seats
