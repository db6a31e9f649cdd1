#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace ps::panels {

/// The README or a page of docs/, as compiled into the program.
struct ManualPage {
    QUrl address; ///< "qrc:/manual/docs/teleports.md"
    QString title;
    QString markdown;
};

/// The README, then the others in the order of its table.
std::vector<ManualPage> manualPages();

/// What a link calls that heading, by GitHub's rule: "Whose fault is it?" is "whose-fault-is-it".
QString headingAnchor(const QString& heading);

} // namespace ps::panels
