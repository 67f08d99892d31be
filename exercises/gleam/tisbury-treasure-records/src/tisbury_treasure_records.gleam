//// Tisbury Treasure Records: README.md describes the tasks.

/// Task 1: Read a coordinate
pub fn get_coordinate(record: #(String, String)) -> String {
  todo
}

/// Task 2: Write a coordinate Rui's way
pub fn convert_coordinate(coordinate: String) -> #(Int, String) {
  todo
}

/// Task 3: Compare two records
pub fn compare_records(
  azara_record: #(String, String),
  rui_record: #(String, #(Int, String), String),
) -> Bool {
  todo
}

/// Task 4: Merge two records
pub fn create_record(
  azara_record: #(String, String),
  rui_record: #(String, #(Int, String), String),
) -> #(String, String, String, String) {
  todo
}
