// Users keep copies of our approach files, which include our headers. testdata/approaches-v1 holds
// such copies from the first release. Never edit them: if one fails, mend the header.
#include "bench/cli/own_function_testing.h"

namespace digitlab {

TEST_CASE("a released approach file races as a user's own", "[slow]") {
  // Between them they include every header that an approach's solve or play did.
  const auto [problem, rival, file] = GENERATE(table<std::string, std::string, std::string>({
      {"bosumflat", "pairs", "sort_fenwick.cpp"},
      {"bosumflat", "pairs", "histogram_sweep.cpp"},
      {"bosumflat", "pairs", "wide_tree.cpp"},
      {"bosumflat", "pairs", "strips_threads.cpp"},
      {"digit-removal", "string", "simd_threads.cpp"},
      {"guessing", "yes-no", "blocks.cpp"},
      {"guessing", "yes-no", "best_average.cpp"},
  }));
  const Workspace here;
  std::filesystem::copy(DIGITLAB_SOURCE_DIR "/bench/cli/testdata/approaches-v1/" + file,
                        here.Path());
  const auto row = CompareJson(here, problem + " --approach " + file + "," + rival).at(file);
  INFO(row.dump());
  CHECK(row.at("correct") == true);
  CHECK(row.at(problem == "guessing" ? "mean_queries" : "seconds") > 0);
}

}  // namespace digitlab
