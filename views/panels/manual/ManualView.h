#pragma once

#include "views/panels/manual/ManualPages.h"

#include <QTextBrowser>

namespace ps::panels {

/// Shows a page in the theme's colours, with its pictures no wider than the text. It follows no link by itself.
class ManualView : public QTextBrowser {
public:
    ManualView();

    void showPage(const ManualPage& page);

    /// False if the page has no such heading.
    bool scrollToHeading(const QString& anchor);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitPictures();

    ManualPage m_page;
};

} // namespace ps::panels
