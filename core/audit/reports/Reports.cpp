#include "core/audit/reports/Reports.h"

#include "core/base/QtText.h"

#include <QXmlStreamWriter>

#include <algorithm>
#include <cmath>

namespace ps::audit {
namespace {

void writeFindingCase(QXmlStreamWriter& xml, const Finding& finding) {
    QString name = qstr(finding.kind);
    name += finding.cell ? qformat(" {}", finding.cell) : QString();
    name += finding.portal ? qformat(" portal {}", *finding.portal) : QString();
    name += finding.record ? qformat(" {}", finding.record) : QString();
    const QString message = qstr(plainText(finding.message));
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", qstr(finding.landblock));
    xml.writeAttribute("name", name);
    if (finding.severity() == Severity::Error) {
        xml.writeStartElement("failure");
        xml.writeAttribute("type", qstr(finding.kind));
        xml.writeAttribute("message", message);
    } else {
        xml.writeStartElement("system-out");
    }
    xml.writeCharacters(qformat("{}: {}\nSee it from {}", finding.severity(), message, eyeText(finding.eye)));
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

std::string eyeText(const Position& eye) {
    const Vec3& at = eye.frame.origin;
    const auto rounded = [](float value, double parts) { return std::round(value * parts) / parts + 0.0; };
    return fmt::format("{} [{} {} {}] heading {} pitch {}", eye.cell, rounded(at.x, 1000), rounded(at.y, 1000),
                       rounded(at.z, 1000), std::fmod(rounded(eye.frame.heading(), 10), 360),
                       rounded(eye.frame.pitch(), 10));
}

std::span<const Finding> findingsIn(const Findings& findings, LandblockId landblock) {
    const auto found = std::ranges::equal_range(findings, landblock, {}, &Finding::landblock);
    return {found.begin(), found.end()};
}

std::string junitReport(const AuditResult& result) {
    const auto clean = std::ranges::count_if(result.landblocks,
                                             [&](LandblockId id) { return findingsIn(result.findings, id).empty(); });
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* const element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "portalscope audit");
        xml.writeAttribute("tests", QString::number(clean + std::ssize(result.findings)));
        xml.writeAttribute("failures", QString::number(result.count(Severity::Error)));
        xml.writeAttribute("errors", "0");
    }
    for (const LandblockId id : result.landblocks) {
        const auto findings = findingsIn(result.findings, id);
        if (findings.empty()) {
            xml.writeEmptyElement("testcase");
            xml.writeAttribute("classname", qstr(id));
            xml.writeAttribute("name", "no findings");
        }
        std::ranges::for_each(findings, [&](const Finding& finding) { writeFindingCase(xml, finding); });
    }
    xml.writeEndDocument();
    return text.toStdString();
}

} // namespace ps::audit
