#pragma once

#include "views/workbench/look/Theme.h"

#include <QWidget>

#include <vector>

class QLabel;
class QProgressBar;

namespace ps::workbench {

enum class LabelStyle { Plain, Muted, Strong, Heading };

/// Never takes its text for HTML. Use it for every label.
QLabel* plainLabel(const QString& text = {}, LabelStyle style = LabelStyle::Plain);

/// Colours its text. Only Plain and Muted follow a later change of theme.
void setTone(QLabel& label, Tone tone);

/// A holder for a label in one of the window's bars whose text keeps changing. Put straight into the bar, each new text
/// would have Qt lay out every dock again. The holder asks for that only when it needs another width.
QWidget* heldSteady(QLabel* label);

/// As setValue(), which would repaint at once, and so have Qt compose the whole window an extra time.
void showValue(QProgressBar& bar, int value);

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
