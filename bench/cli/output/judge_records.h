// A leaderboard for other programs: --json and --csv.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/cli/output/json_text.h"
#include "bench/judge/feedback/leaderboard.h"

namespace digitlab {

// A record for each program, all with the same keys.
std::vector<nlohmann::ordered_json> JudgeRecords(const Leaderboard& board);

// Where the decimal mark is a comma, a spreadsheet expects semicolons between the cells.
enum class CsvStyle : std::uint8_t { kComma, kSemicolon };

// The same records, with the student and the score first, and without the counterexamples, which
// can outgrow a spreadsheet's cell. No text in it is taken for a formula.
std::string JudgeCsv(const Leaderboard& board, CsvStyle style = CsvStyle::kComma);

// The same for any records that all have the same keys.
std::string CsvOf(const std::vector<nlohmann::ordered_json>& records, CsvStyle style);

}  // namespace digitlab
