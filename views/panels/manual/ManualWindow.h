#pragma once

#include "views/panels/manual/ManualPages.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace ps::panels {

struct Extensions;
class ManualView;

/// The manual in a window of its own: the list of pages, a search, and the way back.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// A link from the page on show. One to the web goes to the browser. False if it leads nowhere.
    bool follow(const QUrl& link);

    const ManualPage& page() const { return m_pages[m_visits[m_visit].page]; }
    ManualView& view() const { return *m_view; }

private:
    struct Visit {
        std::size_t page = 0;
        int scrolled = 0;
    };

    QAction* addStep(const QString& text, QKeySequence::StandardKey key, int way);
    void turnTo(std::size_t page);
    void showVisit(std::size_t visit);
    void filterPages();
    void findNext();

    std::vector<ManualPage> m_pages = manualPages();
    std::vector<Visit> m_visits{Visit()};
    std::size_t m_visit = 0;
    QListWidget* m_list;
    QLineEdit* m_search;
    ManualView* m_view;
    QAction* m_back;
    QAction* m_forward;
};

void addManual(Extensions& extensions);

} // namespace ps::panels
