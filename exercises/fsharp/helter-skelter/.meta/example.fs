module HelterSkelter

let withGift (tokens: int) : int = tokens + 2

let rideCost (riders: int) : int = riders * 3

let tokensLeft (tokens: int) (riders: int) : int = tokens - rideCost riders

let hooplaScore (redHoops: int) (blueHoops: int) (pointsEach: int) : int = (redHoops + blueHoops) * pointsEach

let fullCars (people: int) (seats: int) : int = people / seats

let stillWaiting (people: int) (seats: int) : int = people % seats
