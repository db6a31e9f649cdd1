#pragma once

#include "views/workbench/look/Theme.h"

#include <QWidget>

#include <vector>

class QLabel;

namespace ps::workbench {

enum class LabelStyle { Plain, Muted, Heading };

/// Never takes its text for HTML. Use it for every label.
QLabel* plainLabel(const QString& text = {}, LabelStyle style = LabelStyle::Plain);

/// What the colours of a drawing mean. Wraps onto as many lines as it needs.
class Legend : public QWidget {
public:
    struct Entry {
        QString text;
        Tone tone = Tone::Plain;
        float strength = 1; ///< Below 1 the colour fades into the background.
    };

    explicit Legend(std::vector<Entry> entries);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QRect> arrange(int width) const;

    std::vector<Entry> m_entries;
};

} // namespace ps::workbench
