// buckets: the sweep line, and the counters that a step raises or reads.
#include <algorithm>
#include <map>
#include <utility>

#include "absl/strings/str_format.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class BucketSteps : public Illustrator {
 public:
  explicit BucketSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    const ValueRange width = {1, kHalfLimit};
    if (Is("bagged", {kAnyHalf, kAnyHalf, width}))
      Bagged(scene_.FindMuted(tones_, v[0], v[1]), v[2]);
    if (Is("buckets-read", {width, kAnyNumber, kAnyNumber})) read_ = v;
    if (Is("answer", {scene_.AnyIndex(), kAnyAnswer})) {
      const auto read = std::exchange(read_, {});
      Require(!read.empty());
      Asked(v[0], v[1], read[0], read[1], read[2]);
    }
  }

  // The counters that are not 0, each `width` values wide. Those from `first` to `last` are lit.
  std::vector<Row> CounterRows(const char* label, std::int64_t width, std::int64_t first,
                               std::int64_t last) const {
    std::map<std::int64_t, int> counters;
    for (std::size_t y = 0; y < tones_.size(); ++y) {
      if (tones_[y] != Tone::kMuted) ++counters[scene_.halves[y].even / width];
    }
    std::vector<Row> rows = {{label, {}, true}, {"holds"}};
    for (const auto& [at, count] : counters) {
      const Tone tone = first <= at && at <= last ? Tone::kActive : Tone::kPlain;
      AddColumn(rows, {NumberCell(at), NumberCell(count, tone)});
    }
    return rows;
  }

  void Bagged(std::size_t y, std::int64_t width) {
    const int height = scene_.halves[y].even;
    const std::int64_t bucket = height / width;
    scene_.work += 2;
    const std::string caption = absl::StrFormat(
        "The line passes %s. Its height goes into the bag: add 1 for the value %d, and 1 for "
        "bucket %d.",
        PointName(y), height, bucket);
    Frame& frame = scene_.DrawArrival(y, caption, tones_);
    DrawSweepLine(frame, scene_.halves[y].odd);
    AddRows(frame, "The single values that are in the bag",
            CounterRows("value", 1, height, height));
    AddRows(frame, "The buckets that are not empty", CounterRows("bucket", width, bucket, bucket));
  }

  void Asked(std::size_t x, std::int64_t answer, std::int64_t width, std::int64_t singles,
             std::int64_t wholes) {
    const Halves halves = scene_.halves[x];
    const std::int64_t next_bucket = halves.odd / width + 1;
    const std::int64_t values_read = next_bucket * width - 1 - halves.odd;
    const std::int64_t buckets_read = (kHalfLimit + width - 1) / width - next_bucket;
    scene_.work += values_read + buckets_read;
    Tones tones = tones_;
    std::ranges::replace(tones, Tone::kPlain, Tone::kCut);
    const std::string caption = absl::StrFormat(
        "%s asks, with the line at %d. Above %d it finds %d in %s, and %d in %s. %s", PointName(x),
        halves.even, halves.odd, singles, Counted(values_read, "single value"), wholes,
        Counted(buckets_read, "whole bucket"), scene_.Correction(x, answer));
    Frame& frame = scene_.DrawAnswer(x, answer, caption, tones);
    DrawSweepLine(frame, halves.even);
    AddRows(frame, "The single values that are in the bag",
            CounterRows("value", 1, halves.odd + 1, halves.odd + values_read));
    AddRows(frame, "The buckets that are not empty",
            CounterRows("bucket", width, next_bucket, kHalfLimit));
  }

  Scene& scene_;
  Tones tones_ = scene_.All(Tone::kMuted);  // Plain once a point is in the bag.
  std::vector<std::int64_t> read_;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateBuckets(Scene& scene) {
  return std::make_unique<BucketSteps>(scene);
}

}  // namespace digitlab::bosumflat
