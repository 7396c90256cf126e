#include "bench/measure/contenders/contender.h"

#include <algorithm>
#include <stdexcept>

#include "absl/strings/str_format.h"
#include "common/os/parallel.h"
#include "common/text/text_format.h"

namespace digitlab {

void Contender::Play(int /*size*/, const Ask& /*ask*/) {
  throw std::logic_error(Name() + " plays no games");
}

Numbers Contender::Solve(const Numbers& /*input*/) {
  throw std::logic_error(Name() + " is no confined function");
}

absl::StatusOr<Counts> Contender::Count(const InputPool& /*pool*/) {
  throw std::logic_error(Name() + " cannot be counted");
}

Approach Contender::AsApproach() {
  Entry entry;
  entry.solve = [this](const Numbers& input) { return Solve(input); };
  entry.play = [this](int size, const Ask& ask) { Play(size, ask); };
  Approach approach = billing_.approach;
  approach.code.plain = approach.code.traced = entry;
  return approach;
}

absl::Status QualifyAll(const Contenders& contenders, std::size_t largest) {
  if (std::ranges::all_of(contenders, [](const Contender* each) { return each->Billed().ours; }))
    return MachineFault(contenders);
  RETURN_IF_ERROR(ForEachInParallel(contenders.size(), [&](std::size_t at) {
    Contender& contender = *contenders[at];
    if (!contender.Billed().ours && contender.Fault().ok()) contender.Qualify(largest);
    return absl::OkStatus();
  }));
  return MachineFault(contenders);
}

absl::Status MachineFault(const Contenders& contenders) {
  for (const Contender* contender : contenders) {
    if (!absl::IsAborted(contender->Fault())) RETURN_IF_ERROR(contender->Fault());
  }
  return absl::OkStatus();
}

std::string Mismatch(const Numbers& answer, const Numbers& right) {
  if (answer.size() != right.size()) {
    return "it gives " + Counted(answer.size(), "number") + ", not " + WithCommas(right.size());
  }
  const auto [got, wanted] = std::ranges::mismatch(answer, right);
  if (got == answer.end()) return "";
  return absl::StrFormat("number %d of its answer is %d, not %d", got - answer.begin() + 1, *got,
                         *wanted);
}

}  // namespace digitlab
