#include "plots/frames/stepper.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/html_escape.h"
#include "plots/frames/code_view.h"
#include "plots/frames/frame_svg.h"

namespace digitlab {
namespace {

std::string StepperAsset(const std::string& name) {
  return EmbeddedFile("plots/frames/assets/" + name).value();
}

// In the site, the element passes through Markdown, where a lambda would read as a link.
std::string CodeAsHtml(const std::string& code) {
  return absl::StrReplaceAll(HtmlEscape(code), {{"](", "]&#40;"}, {"`", "&#96;"}});
}

std::string ListingElement(const CodeView& code) {
  if (code.Lines().empty()) return "";
  std::string html =
      absl::StrFormat(R"(<div class="stepper-source"><code class="stepper-code" data-entry="%d">)",
                      code.EntryPoint());
  for (const CodeLine& line : code.Lines()) {
    const std::string comment =
        line.comment.empty() ? "" : "<i>" + CodeAsHtml(line.comment) + "</i>";
    html += line.number == 0 ? "<b>" + CodeAsHtml(line.code) + "</b>"
                             : absl::StrFormat(R"(<span data-line="%d">%s%s</span>)", line.number,
                                               CodeAsHtml(line.code), comment);
  }
  return html + R"(</code><code class="stepper-variables"></code></div>)";
}

// Each child goes into the element of the side that has its class.
std::string FrameTemplate(const Frame& frame, const CodeView& code, const std::string& work) {
  std::string variables;
  for (const auto& [name, value] : VariablesOf(frame)) {
    variables += "<span>" + CodeAsHtml(name) + " = <b>" + CodeAsHtml(value) + "</b></span>";
  }
  return absl::StrFormat(
      R"(<template data-lit="%s"><div class="stepper-work">%s</div><p class="stepper-caption">%s</p>)"
      R"(<div class="stepper-drawing">%s</div><code class="stepper-variables">%s</code></template>)",
      absl::StrJoin(code.Lit(frame), " "), work, HtmlEscape(frame.caption), InlineSvg(frame),
      variables);
}

// One that failed has no bar, which would be the shorter.
std::string WorkElement(const Explanation& explanation, const Walkthrough& side, const Frame& frame,
                        std::int64_t most_work) {
  const std::string work = explanation.Work(frame.work);
  const bool last = &frame == &side.frames.back();
  if (last && side.failed) return "<strong>failed after " + work + "</strong>";
  return absl::StrFormat(R"(%s %s<span><i style="width:%d%%"></i></span>)", work,
                         last ? "in all" : "so far", 100 * frame.work / most_work);
}

std::string SideElement(const Explanation& explanation, const Walkthrough& side,
                        std::int64_t most_work) {
  const CodeView code(*side.approach, side.frames);
  std::string html = absl::StrFormat(
      R"(<section class="stepper-side"><header><b>%s</b><span class="stepper-cost">%s</span>)"
      R"(<div class="stepper-work"></div></header><div class="stepper-view">)"
      R"(<p class="stepper-caption" aria-live="polite"></p><div class="stepper-drawing"></div>%s</div>)",
      HtmlEscape(side.approach->name), HtmlEscape(side.approach->cost), ListingElement(code));
  for (const Frame& frame : side.frames) {
    html += FrameTemplate(frame, code, WorkElement(explanation, side, frame, most_work));
  }
  return html + "</section>";
}

}  // namespace

std::string StepperElement(const Explanation& explanation) {
  std::int64_t most_work = 1;
  for (const Walkthrough& side : explanation.sides) {
    most_work = std::max(most_work, side.Work());
  }
  std::string sides;
  for (const Walkthrough& side : explanation.sides) {
    sides += SideElement(explanation, side, most_work);
  }
  return absl::StrReplaceAll(StepperAsset("stepper-element.html"),
                             {{"\n", ""},
                              {"{title}", HtmlEscape(explanation.Title())},
                              {"{input}", HtmlEscape(explanation.InputLine())},
                              {"{conclusion}", HtmlEscape(explanation.conclusion)},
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
