import gleam/bool
import gleam/int
import gleam/pair
import gleam/string

pub fn get_coordinate(record) {
  pair.second(record)
}

pub fn convert_coordinate(coordinate) {
  let assert [digit, letter] = string.to_graphemes(coordinate)
  let assert Ok(number) = int.parse(digit)
  #(number, letter)
}

pub fn compare_records(azara, rui) {
  let #(_, #(number, letter), _) = rui
  get_coordinate(azara) == int.to_string(number) <> letter
}

pub fn create_record(azara, rui) {
  use <- bool.guard(!compare_records(azara, rui), #("", "", "", ""))
  #(azara.1, rui.0, rui.2, azara.0)
}
