#include "common/wording.h"

#include <array>

namespace digitlab {

const Wording& English() {
  static constexpr Wording kEnglish = {
      .code = "",
      .name = "English",
      .sample = "Sample",
      .input = "Input",
      .output = "Output",
      .scoring = "Scoring",
      .points = "points",
      .to = " to ",
      .thousands = ",",
      .rule_for_tests =
          "A row's points need a right answer to every test of those sizes. The samples earn "
          "nothing,\nbut a program that fails one scores 0.",
      .rule_for_games = "A row's points need a win in every game of those sizes.",
      .rule_for_sample_secrets =
          " The sample secrets ($0)\nearn nothing, but a program that loses on one scores 0.",
      .beyond_the_limit = " Here $0 goes past the limit above, up to $1.",
      .homework = ""};
  return kEnglish;
}

// Model-translated.
std::span<const Wording> OtherWordings() {
  static constexpr std::array kOthers = {
      Wording{
          .code = "ro",
          .name = "Română",
          .sample = "Exemplul",
          .input = "Intrare",
          .output = "Ieșire",
          .scoring = "Punctaj",
          .points = "puncte",
          .to = "–",
          .thousands = "\u00a0",
          .rule_for_tests =
              "Punctele de pe o linie a tabelului se acordă doar dacă răspunsul este corect la "
              "toate testele\ncu dimensiunile respective. Exemplele nu aduc puncte, dar un program "
              "care greșește unul dintre ele primește 0 puncte.",
          .rule_for_games = "Punctele de pe o linie a tabelului se acordă doar dacă sunt câștigate "
                            "toate jocurile cu\ndimensiunile respective.",
          .rule_for_sample_secrets = " Secretele din\nexemple ($0) nu aduc puncte, dar un program "
                                     "care pierde la unul dintre ele primește 0 puncte.",
          .beyond_the_limit = " Aici $0 depășește limita de mai sus și ajunge până la $1.",
          .homework = "## Ce ai de făcut\n\nCompletează funcția goală din `solution.cpp` și predă "
                      "acel fișier. Comenzile cu care îl poți\nîncerca sunt la sfârșitul "
                      "fișierului `statement.md` (în engleză).\n"},
      Wording{.code = "lv",
              .name = "Latviešu",
              .sample = "Piemērs Nr.",
              .input = "Ievaddati",
              .output = "Izvaddati",
              .scoring = "Vērtēšana",
              .points = "punkti",
              .to = "–",
              .thousands = "\u00a0",
              .rule_for_tests = "Punktus par tabulas rindu piešķir tikai tad, ja atbilde ir "
                                "pareiza visos attiecīgā izmēra testos. Par\npiemēriem punktus "
                                "nedod, bet programma, kas kādā no tiem kļūdās, saņem 0 punktu.",
              .rule_for_games = "Punktus par tabulas rindu piešķir tikai tad, ja virkne ir "
                                "atminēta visās attiecīgā izmēra spēlēs.",
              .rule_for_sample_secrets = " Par piemēru\nvirknēm ($0) punktus nedod, bet programma, "
                                         "kas kādu no tām neatmin, saņem 0 punktu.",
              .beyond_the_limit = " Šeit $0 pārsniedz iepriekš minēto ierobežojumu un sasniedz $1.",
              .homework = "## Kas jādara\n\nAizpildi tukšo funkciju failā `solution.cpp` un "
                          "iesniedz šo failu. Komandas, ar kurām to\nizmēģināt, ir faila "
                          "`statement.md` beigās (angļu valodā).\n"}};
  return kOthers;
}

}  // namespace digitlab
