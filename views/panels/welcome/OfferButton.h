#pragma once

#include "views/workbench/look/Icons.h"

#include <QAbstractButton>

namespace ps::panels {

/// A tile with an icon, a title and a sentence.
class OfferButton : public QAbstractButton {
public:
    OfferButton(const workbench::IconShape& shape, const QString& title, const QString& sentence);

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int heightWith(int sentenceHeight) const;

    /// Around the title and the sentence.
    QMargins wordMargins() const;
};

} // namespace ps::panels
