#pragma once

#include "views/workbench/widgets/Item.h"

#include <QWidget>

#include <vector>

class QGridLayout;
class QLabel;

namespace ps::workbench {

class Selection;

/// With no value, a heading.
struct Fact {
    QString name;
    std::optional<Item> value;
};

/// Names beside values. Long values wrap, any can be copied, and ids are links.
class FactSheet : public QWidget {
public:
    explicit FactSheet(Selection& selection);

    /// Cheap when little has changed.
    void setFacts(std::vector<Fact> facts);

    /// The text of the first fact of that name; null if there is none.
    QString value(const QString& name) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Line {
        QLabel* heading;
        QLabel* name;
        QLabel* value;
    };

    void addLine();
    void showFact(std::size_t index);

    Selection& m_selection;
    QGridLayout* m_grid;
    std::vector<Fact> m_facts;
    std::vector<Line> m_lines;
};

/// `content` in a frameless area that scrolls up and down only.
QWidget* scrolling(QWidget* content);

} // namespace ps::workbench
