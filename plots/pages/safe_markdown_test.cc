#include "plots/pages/safe_markdown.h"

#include <regex>

#include "common/model/random.h"
#include "common/testing/testing.h"
#include "plots/pages/formula.h"
#include "plots/pages/site.h"

namespace digitlab {
namespace {

std::string MadeSafe(const std::string& text) {
  return SafeMarkdown(text, 2, [](const std::string& name, bool) {
    return name == "cat.png" ? "attachments/cat.png" : "";
  });
}

// What MkDocs makes of it, without the theme.
std::string SafeArticle(const std::string& text) {
  const auto site =
      BuildSite({{"index.md", "# Top\n\n" + MadeSafe(text)}}, {"attachments/cat.png"});
  if (absl::IsNotFound(site.status())) SkipTest(Message(site.status()));
  const std::string html = Unwrap(site).at("index.html");
  const std::size_t start = html.find("</h1>");
  return html.substr(start, html.rfind("</article>") - start);
}

TEST_CASE("a formula can be read with no script") {
  CHECK(FormulaMarkdown(R"(1 \le n \leq 10^5)") == "1 ≤ <i>n</i> ≤ 10<sup>5</sup>");
  CHECK(FormulaMarkdown(R"(a_{i-1})") == "<i>a</i><sub><i>i</i>−1</sub>");
  CHECK(FormulaMarkdown(R"(\frac{1+2}{k} \text{ if } \sqrt 2)") == "(1&#43;2)/<i>k</i>  if  √2");
  CHECK(FormulaMarkdown(R"(\binom{4}{2} < |é|)") ==
        R"(\\binom&#123;4}&#123;2} &lt; &#124;é&#124;)");
  CHECK(FormulaMarkdown(std::string(1'000'000, '{')).ends_with("&#123;"));
  CHECK(MadeSafe("From $5 to $10, or \\$1") == "From $5 to $10, or &#36;1\n\n");
}

TEST_CASE("a stranger's ordinary Markdown is kept") {
  const std::string html = SafeArticle(R"(# Input
Some **bold**, `a<b && c[0]`, &le; and $n \le 10^5$:
- one
  - within
- two

Then
| a | b |
|---|--:|
| $|x|$ | [a *site*](https://example.org/a_(b)?c=1 "title") |

> quoted <https://example.org>

![A cat](cat.png)

    if (a < b) {}

~~~cpp
> vector<int> v; // ```
~~~
)");
  CAPTURE(html);
  for (const char* part :
       {"<h2 id=\"input\">Input", "<strong>bold</strong>", "<code>a&lt;b &amp;&amp; c[0]</code>",
        "&le; and <i>n</i> ≤ 10<sup>5</sup>", "<li>one<ul>\n<li>within</li>",
        "<td>&#124;<i>x</i>&#124;</td>",
        "<a href=\"https://example.org/a_%28b%29?c=1\">a <em>site</em></a>",
        "<blockquote>\n<p>quoted <a href=\"https://example.org\">",
        "<img alt=\"A cat\" src=\"attachments/cat.png\"", "<code>if (a &lt; b) {}\n</code>",
        "<span class=\"kt\">int</span>"}) {
    CAPTURE(part);
    CHECK(Contains(html, part));
  }
}

TEST_CASE("no mixture of marks gets a stranger a tag, an attribute or an address") {
  // clang-format off
  const std::vector<std::string> pieces = {
      "<script>x</script>", "<div markdown>", "<!--", "-->", "{: onclick=x }", "{ #x }", "[a]", "[TOC]",
      "[a]: javascript:x", "[a](javascript:x)", "![a](https://example.org/x.png)", "![`](cat.png)",
      "[`a`](https://example.org)", "<https://example.org>", "<a@example.org>", "](//example.org)",
      "```", "````", "```{.x onclick=x}", "```c title=\"<script>\"", "~~~", "`", "\\", "!", "[", "]", "(",
      ")", "$", "$$", "$\\left$", "$" + std::string(30, '{') + "~~~$", "&", "&#", "|", "|-|-|", "*", "_",
      "# ", "- ", "> ", " ", "    ", "\t", "\r", "\x02", "\xFF", "\u200B", "\n", "\n", "\n", "\n", "\n\n"};
  // clang-format on
  Random random(1);
  std::string text;
  for (int count = 0; count < 20'000; ++count) {
    text += pieces[random.Between(0, static_cast<Number>(pieces.size() - 1))];
    if (count % 50 == 0) text += "\n`````````\n";  // Or one long listing would hide the rest.
  }
  const std::string html = SafeArticle(text);
  const std::regex harmless(
      R"(</?(p|br|hr|h\d|em|strong|i|sub|sup|ul|li|blockquote|pre|code|a|div|span|t[a-z]+)( /)?>)"
      R"(|<h\d id="[^"]*">|<(div|span) class="\w+">|<a class="headerlink" [^>]*>)"
      R"(|<a href="https://example.org[^"]*">|<a href="attachments/cat.png">)"
      R"(|<img alt="[^"]*" src="attachments/cat.png" />)");
  std::set<std::string> others;
  for (std::size_t at = 0; (at = html.find('<', at)) != std::string::npos; ++at) {
    const std::string tag = html.substr(at, html.find('>', at) + 1 - at);
    if (!std::regex_match(tag, harmless)) others.insert(tag);
  }
  CAPTURE(others);
  CHECK(others.empty());
  CHECK(Contains(html, "<img"));
}

}  // namespace
}  // namespace digitlab
