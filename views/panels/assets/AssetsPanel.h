#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/Catalogue.h"
#include "views/workbench/Panel.h"
#include "views/workbench/Target.h"

class QLineEdit;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ps::panels {

class RecordGrid;
class RecordPage;
struct Extensions;

/// Every record of the open files: by type, as tiles, and the selected one on a page. It reads nothing until it is
/// seen.
class AssetsPanel : public workbench::Panel {
public:
    explicit AssetsPanel(workbench::Workbench& bench);

    RecordGrid& grid() const { return *m_grid; }

    /// Only once the panel has been refreshed with data.
    RecordPage& page() const { return *m_page; }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addToolRow();
    void forget();
    void startListing();
    void listTypes();
    void search();
    void showMatches(Matches matches);
    void showChosenType();
    std::span<const Matches::Match> matchesOf(const QTreeWidgetItem& item) const;
    void choose(const dat::Entry& entry);
    void followSelection();
    int placeOfShown() const;
    void revealShown();
    void turnToTypeOf(const dat::Entry& entry);

    std::shared_ptr<const Catalogue> m_catalogue;
    std::optional<Matches> m_matches;
    std::span<const Matches::Match> m_listed; ///< Those in the grid.
    std::optional<dat::Entry> m_chosen;       ///< A target names no file, so this tells which was meant.
    QString m_failure;
    bool m_selectionChanged = true;
    bool m_userChoseType = false; ///< Only then does a search keep to it.
    QLineEdit* m_search;
    QToolButton* m_asList;
    QLabel* m_status;
    QTreeWidget* m_types;
    RecordGrid* m_grid;
    QSplitter* m_split = nullptr;
    QWidget* m_pageHolder;
    RecordPage* m_page = nullptr;
    BackgroundJob m_lister;
    BackgroundJob m_searcher;
};

void addAssets(Extensions& extensions);

} // namespace ps::panels
