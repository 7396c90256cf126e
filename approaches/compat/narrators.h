#pragma once

#include <stdexcept>

#include "approaches/bosumflat/problem/steps/scene.h"

namespace digitlab::bosumflat {

class Narrator {
 public:
  explicit Narrator(Scene& scene) : scene_(scene) {}
  virtual ~Narrator() = default;
  virtual bool Tell(const TraceEvent& event) = 0;

 protected:
  Scene& scene() const { return scene_; }

 private:
  Scene& scene_;
};

template <auto kIllustrate>
std::unique_ptr<Narrator> NarrateWith(Scene& scene) {
  struct Adapter : Narrator {
    using Narrator::Narrator;
    bool Tell(const TraceEvent& event) override try {
      return illustrator->Draw(event);
    } catch (const std::out_of_range&) {
      if (event.name == "answer") return false;  // Another family's answer.
      throw;
    }
    std::unique_ptr<Illustrator> illustrator = kIllustrate(this->scene());
  };
  return std::make_unique<Adapter>(scene);
}

inline auto NarratePairs(Scene& scene) { return NarrateWith<IllustratePairs>(scene); }
inline auto NarrateMerges(Scene& scene) { return NarrateWith<IllustrateMerges>(scene); }
inline auto NarrateFenwick(Scene& scene) { return NarrateWith<IllustrateFenwick>(scene); }
inline auto NarrateGrid(Scene& scene) { return NarrateWith<IllustrateGrid>(scene); }
inline auto NarrateWideTree(Scene& scene) { return NarrateWith<IllustrateWideTree>(scene); }
inline auto NarrateHistogram(Scene& scene) { return NarrateWith<IllustrateHistogram>(scene); }

}  // namespace digitlab::bosumflat
