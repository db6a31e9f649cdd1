#include "core/audit/reports/HtmlMaps.h"
#include "core/audit/reports/Reports.h"
#include "core/base/Html.h"
#include "core/base/QtText.h"

#include <algorithm>
#include <set>

// The filters are check boxes and style rules, since the page runs no script.

namespace ps::audit {
namespace {

/// Beyond this the page would grow too large for a browser; later landblocks keep their tables.
constexpr std::size_t mostMapBytes = std::size_t{20} << 20;
constexpr std::size_t mostPictures = 40;

constexpr std::string_view auditPageStyle = R"(
.facts{width:auto}.facts tr{border:0}.facts td{padding:.1em 1em .1em 0;overflow-wrap:anywhere}.facts td:first-child{color:var(--dim)}
.verdict{font-size:120%}label{cursor:pointer}.filters label{margin-right:1.2em}summary{cursor:pointer;margin-top:1.5em}
td img{float:right;width:20em;max-width:45%;margin-left:1em;border-radius:4px}td img:active{width:40em;max-width:100%}
body:has(#s-error:not(:checked)) .s-error,body:has(#s-warning:not(:checked)) .s-warning,body:has(#ids:not(:checked)) .ids,
body:has(#pictures:not(:checked)) img{display:none}
@supports selector(:has(a)){section{display:none}})";

std::string checkBox(std::string_view id, std::string_view label) {
    return fmt::format(R"(<label><input type="checkbox" id="{}" checked> {}</label>)", id, label);
}

std::string scopeTable(const AuditResult& result) {
    std::string html = fmt::format(R"(<p class="verdict">{}.</p><table class="facts">)", htmlText(result.summary()));
    const auto add = [&](std::string_view title, std::string_view text) {
        html += text.empty() ? "" : fmt::format("<tr><td>{}<td>{}", title, htmlText(text));
    };
    add("Data", result.dataName);
    add("Content", result.contentName);
    for (const std::string& omitted : result.notChecked) {
        add(&omitted == result.notChecked.data() ? "Not checked" : "", omitted);
    }
    return html + "</table>\n";
}

/// Adds the rules of its check boxes to `style`.
std::string kindsTable(const Findings& findings, std::string& style) {
    std::map<FindingKind, std::array<int, 2>> counts;
    for (const Finding& finding : findings) {
        ++counts[finding.kind].at(static_cast<std::size_t>(finding.severity()));
    }
    std::string html = "<p><table><tr><th>Show<th>Errors<th>Warnings<th>What it means";
    const auto badge = [](const std::array<int, 2>& count, Severity severity) {
        const int number = count.at(static_cast<std::size_t>(severity));
        return number == 0 ? "" : fmt::format(R"(<b class="{}">{}</b>)", severity, withThousands(number));
    };
    for (const auto& [kind, count] : counts) {
        html += fmt::format("\n<tr><td>{}<td>{}<td>{}<td>{}", checkBox(fmt::format("k-{}", kind), toString(kind)),
                            badge(count, Severity::Error), badge(count, Severity::Warning), consequenceOf(kind));
        style += fmt::format("\nbody:has(#k-{0}:not(:checked)) .k-{0}{{display:none}}", kind);
        for (const Severity severity :
             {Severity::Error, Severity::Warning}) { // a section shows if any of its rows does
            style +=
                fmt::format("\nbody:has(#k-{0}:checked):has(#s-{1}:checked) section:has(.k-{0}.s-{1}){{display:block}}",
                            kind, severity);
        }
    }
    return html + "</table>\n";
}

std::string findingDetails(const Finding& finding) {
    std::string html;
    const auto add = [&](std::string_view title, std::string_view text) {
        html += fmt::format(R"(<br><span class="dim">{}</span> <code>{}</code>)", title, htmlText(text));
    };
    if (!finding.advice.empty()) {
        html += "<br><i>" + htmlText(finding.advice) + "</i>";
    }
    if (finding.source) {
        add("In", sourceText(finding));
    }
    if (finding.hasPlace()) {
        add("See it from", eyeText(finding.eye));
    }
    return html;
}

class FindingTables {
public:
    FindingTables(const AuditResult& result, const FindingPictures& pictures)
        : m_result(result), m_pictures(pictures) {}

    std::string table(std::string_view section, std::span<const FindingSpan> groups) const {
        std::string html = "<table>";
        for (std::size_t i = 0; i < groups.size(); ++i) {
            const Finding& finding = groups[i].front();
            html += fmt::format(
                R"({0}<tr id="{1}-{2}" class="{3}"><td><b class="{4}" title="{4}">{2}</b><td>{5}<br><code>{6}</code><td>{7}{8}{9})",
                '\n', section, i + 1, filterClasses(finding), finding.severity(), finding.kind,
                finding.cell ? toString(finding.cell) : "", picture(finding), htmlText(groupMessage(groups[i])),
                findingDetails(finding));
        }
        return html + "</table>\n";
    }

private:
    std::string picture(const Finding& finding) const {
        const auto found = m_pictures.find(static_cast<std::size_t>(&finding - m_result.findings.data()));
        if (found == m_pictures.end()) {
            return {};
        }
        const QByteArray jpeg(reinterpret_cast<const char*>(found->second.data()), std::ssize(found->second));
        return fmt::format(R"(<img alt="The fault, from where it shows" src="data:image/jpeg;base64,{}">)",
                           jpeg.toBase64().toStdString());
    }

    const AuditResult& m_result;
    const FindingPictures& m_pictures;
};

std::string findingSections(const world::Assets& assets, const AuditResult& result, const FindingPictures& pictures) {
    const FindingTables tables(result, pictures);
    std::string contents;
    std::string sections;
    const auto add = [&](const std::string& name, FindingSpan findings, const std::string& html) {
        contents += fmt::format(R"(<a href="#{0}">{0}</a> )", name);
        sections += fmt::format("<section><h2 id=\"{0}\">{0} <small>{1}</small></h2>\n{2}</section>\n", name,
                                counted(std::ssize(findings), "finding"), html);
    };
    const FindingSpan placeless = placelessFindings(result.findings);
    if (!placeless.empty()) {
        add("Files", placeless, tables.table("Files", groupedByList(placeless)));
    }
    std::size_t mapBytes = 0;
    for (std::size_t next = placeless.size(); next < result.findings.size();) {
        const LandblockId id = result.findings[next].landblock;
        const FindingSpan findings = findingsIn(result.findings, id);
        const std::vector<FindingSpan> groups = groupedByList(findings);
        const std::string maps = mapBytes < mostMapBytes
                                     ? htmlMaps(assets, groups)
                                     : "<p class=\"dim\">Audit fewer landblocks to get this one's maps.</p>\n";
        mapBytes += maps.size();
        add(toString(id), findings, tables.table(toString(id), groups) + maps);
        next += findings.size();
    }
    return "<nav>" + contents + "</nav>\n" + sections;
}

std::string foldedList(const std::string& title, const std::vector<std::string>& lines) {
    std::string html =
        fmt::format("<details><summary>{} ({})</summary><ul>", htmlText(title), withThousands(std::ssize(lines)));
    for (const std::string& line : lines) {
        html += "\n<li>" + htmlText(line);
    }
    return lines.empty() ? "" : html + "</ul></details>\n";
}

} // namespace

std::vector<std::size_t> findingsToPicture(const AuditResult& result) {
    std::map<FindingKind, int> earlier;
    std::set<std::tuple<int, bool, std::size_t>> ranked;
    for (const FindingSpan group : groupedByList(result.findings)) {
        if (const Finding& finding = group.front(); finding.hasPlace()) {
            ranked.emplace(earlier[finding.kind]++, finding.severity() != Severity::Error,
                           &finding - result.findings.data());
        }
    }
    std::vector<std::size_t> indices;
    for (auto next = ranked.begin(); next != ranked.end() && indices.size() < mostPictures; ++next) {
        indices.push_back(std::get<std::size_t>(*next));
    }
    std::ranges::sort(indices);
    return indices;
}

std::string htmlReport(const world::Assets& assets, const AuditResult& result, const FindingPictures& pictures) {
    std::string style = fmt::format("{}{}", htmlMapStyle(), auditPageStyle);
    std::string html = scopeTable(result);
    if (!result.findings.empty()) {
        html += kindsTable(result.findings, style);
        html += fmt::format(R"(<p class="filters">{}{}{}{}</p>)", checkBox("s-error", "Errors"),
                            checkBox("s-warning", "Warnings"), checkBox("ids", "Cell numbers on maps"),
                            pictures.empty() ? "" : checkBox("pictures", "Pictures"));
        html += "<p class=\"dim\">On the maps, the cell at fault is orange or yellow, cells that it touches are blue, "
                "and a blue line runs from the place to look from. Paste that place into the go-to box, or pass it "
                "with --at.</p>\n" +
                findingSections(assets, result, pictures);
    }
    std::vector<std::string> known;
    for (const FindingSpan group : groupedByList(result.known)) {
        known.push_back(fmt::format("{}: {}", group.front().kind, groupMessage(group)));
    }
    html += foldedList("Fixed since " + result.knownFrom, result.fixed) +
            foldedList("Already in " + result.knownFrom, known);
    return htmlPage("Portalscope audit", style, html);
}

} // namespace ps::audit
