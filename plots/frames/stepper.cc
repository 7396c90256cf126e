#include "plots/frames/stepper.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/html_escape.h"
#include "plots/frames/frame_svg.h"

namespace digitlab {
namespace {

std::string StepperAsset(const std::string& name) {
  return EmbeddedFile("plots/frames/assets/" + name).value();
}

std::string SideElement(const Explanation& explanation, const Walkthrough& side,
                        std::int64_t most_work) {
  std::string html =
      absl::StrFormat(R"(<section class="stepper-side"><header><b>%s</b> <span>%s</span></header>)"
                      R"(<div class="stepper-view"></div>)",
                      HtmlEscape(side.approach->name), HtmlEscape(side.approach->cost));
  int width = 0;
  for (const Frame& frame : side.frames) width = std::max(width, DrawnWidth(frame));
  for (const Frame& frame : side.frames) {
    const bool last = &frame == &side.frames.back();
    absl::StrAppendFormat(
        &html,
        R"(<template><div class="stepper-work"><span><i style="width:%d%%"></i></span>%s %s</div>)"
        R"(<p class="stepper-caption">%s</p><div class="stepper-drawing">%s</div></template>)",
        100 * frame.work / most_work, explanation.Work(frame.work), last ? "in all" : "so far",
        HtmlEscape(frame.caption), InlineSvg(frame, width));
  }
  return html + "</section>";
}

}  // namespace

std::string StepperElement(const Explanation& explanation) {
  std::int64_t most_work = 1;
  for (const Walkthrough& side : explanation.sides) {
    most_work = std::max(most_work, side.frames.back().work);
  }
  std::string sides;
  for (const Walkthrough& side : explanation.sides) {
    sides += SideElement(explanation, side, most_work);
  }
  return absl::StrReplaceAll(StepperAsset("stepper-element.html"),
                             {{"\n", ""},
                              {"{title}", HtmlEscape(explanation.Title())},
                              {"{input}", HtmlEscape(explanation.InputLine())},
                              {"{sides}", sides}});
}

std::string StepperPage(const Explanation& explanation) {
  return absl::StrReplaceAll(StepperAsset("stepper-page.html"),
                             {{"{title}", HtmlEscape(explanation.Title())},
                              {"{style}", StepperAsset("frame.css") + StepperAsset("stepper.css")},
                              {"{stepper}", StepperElement(explanation)},
                              {"{script}", StepperAsset("stepper.js")}});
}

}  // namespace digitlab
