#include "core/base/Html.h"

#include "core/base/QtText.h"

namespace ps {
namespace {

// The colours are Okabe and Ito's, which colour-blind readers can tell apart; errors and warnings differ in shape too.
constexpr std::string_view commonPageStyle = R"(
:root{color-scheme:light dark;--page:#fff;--ink:#1c2128;--dim:#59636e;--line:#d8dee4;--floor:#e3e8ee;--card:#f7f9fb}
@media(prefers-color-scheme:dark){:root{--page:#15191e;--ink:#e4e9ef;--dim:#9aa5b1;--line:#343c46;--floor:#333c47;--card:#1c2128}}
body{font:15px/1.45 system-ui,sans-serif;background:var(--page);color:var(--ink);max-width:72em;margin:2em auto;padding:0 1em}
h2{margin-top:2em;padding-top:.8em;border-top:1px solid var(--line)}h2 small,figcaption,.dim{color:var(--dim);font-weight:400}
table{border-collapse:collapse;width:100%}td,th{text-align:left;vertical-align:top;padding:.35em .8em .35em 0}
tr+tr{border-top:1px solid var(--line)}tr:target{background:var(--floor)}td:not(:last-child){white-space:nowrap;width:1%}
a{color:#2f81c4}code{font-size:90%;user-select:all}nav a{margin-right:.8em}
b{display:inline-block;padding:0 .5em;color:#000}b.error{background:#f08a4b;border-radius:1em}b.warning{background:#f0e442})";

} // namespace

std::string htmlText(std::string_view text) {
    return qstr(plainText(text)).toHtmlEscaped().toStdString();
}

std::string htmlPage(std::string_view title, std::string_view style, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';style-src 'unsafe-inline';img-src data:">
<title>{0}</title><style>{1}{2}</style></head><body><h1>{0}</h1>
{3}</body></html>
)",
                       htmlText(title), commonPageStyle, style, body);
}

} // namespace ps
