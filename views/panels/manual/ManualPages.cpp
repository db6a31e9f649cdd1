#include "views/panels/manual/ManualPages.h"

#include "core/base/Contract.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace ps::panels {
namespace {

ManualPage readManualPage(const QString& path) {
    QFile file(":/manual/" + path);
    contract(file.open(QIODevice::ReadOnly | QIODevice::Text), "the manual is compiled in");
    const QString markdown = QString::fromUtf8(file.readAll());
    return {QUrl("qrc:/manual/" + path), markdown.section('\n', 0, 0).section("# ", 1), markdown};
}

} // namespace

std::vector<ManualPage> manualPages() {
    std::vector<ManualPage> pages{readManualPage("README.md")};
    QStringList names = QDir(":/manual/docs").entryList({"*.md"}, QDir::Files);
    const QString readme = pages.front().markdown;
    std::ranges::stable_sort(names, {}, [&readme](const QString& name) {
        return static_cast<std::size_t>(readme.lastIndexOf("(docs/" + name + ")")); // the unlisted come last
    });
    for (const QString& name : std::as_const(names)) {
        pages.push_back(readManualPage("docs/" + name));
    }
    return pages;
}

QString headingAnchor(const QString& heading) {
    QString anchor = heading.toLower().replace(' ', '-');
    return anchor.removeIf([](QChar letter) { return !letter.isLetterOrNumber() && letter != '-' && letter != '_'; });
}

} // namespace ps::panels
