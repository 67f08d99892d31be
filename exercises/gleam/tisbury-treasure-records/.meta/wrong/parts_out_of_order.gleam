// fails: create_record
// advice: The order is coordinate, location, quadrant, treasure.
pub fn get_coordinate(record: #(String, String)) -> String {
  record.1
}

pub fn convert_coordinate(coordinate: String) -> #(Int, String) {
  // String patterns, not int.parse, so that this builds without the standard library.
  case coordinate {
    "1" <> letter -> #(1, letter)
    "2" <> letter -> #(2, letter)
    "3" <> letter -> #(3, letter)
    "4" <> letter -> #(4, letter)
    "5" <> letter -> #(5, letter)
    "6" <> letter -> #(6, letter)
    "7" <> letter -> #(7, letter)
    "8" <> letter -> #(8, letter)
    "9" <> letter -> #(9, letter)
    _ -> panic as "a coordinate starts with a digit from 1 to 9"
  }
}

pub fn compare_records(
  azara_record: #(String, String),
  rui_record: #(String, #(Int, String), String),
) -> Bool {
  convert_coordinate(get_coordinate(azara_record)) == rui_record.1
}

pub fn create_record(
  azara_record: #(String, String),
  rui_record: #(String, #(Int, String), String),
) -> #(String, String, String, String) {
  let #(treasure, coordinate) = azara_record
  let #(location, _, quadrant) = rui_record
  case compare_records(azara_record, rui_record) {
    True -> #(coordinate, treasure, location, quadrant)
    False -> #("", "", "", "")
  }
}
