#pragma once

#include "core/base/BackgroundJob.h"
#include "core/effects/Looks.h"
#include "views/panels/inspector/InspectorPage.h"
#include "views/workbench/Panel.h"

class QLineEdit;
class QMenu;
class QTabWidget;
class QTreeView;

namespace ps::panels {

class Audits;
class ShownEmitters;
class ThumbnailModel;
class UsedBy;
struct Extensions;

/// All that is known of the selection. Its ids are links, with a history like a browser's.
class InspectorPanel : public workbench::Panel {
public:
    InspectorPanel(workbench::Workbench& bench, const Audits& audits, const ShownEmitters& emitters);

    /// What is on show, which follows the selection once that has been read.
    const workbench::Target& shown() const { return m_shown; }
    const InspectorPage& page() const { return m_page; }
    const QAbstractItemModel& textures() const;

protected:
    void refresh() override;

private:
    void addToolRow();
    void fillCopyMenu(QMenu& menu) const;
    void inspectTypedId();
    void remember();
    void step(int direction);
    void showHistory();
    void present(const workbench::Target& target, InspectorPage page);
    InspectorPage pageOfEmitter(const effects::EmitterId& id);
    void loadThumbnails();

    const Audits& m_audits;
    const ShownEmitters& m_emitters;
    std::optional<effects::ParticleGroup> m_lastEmitter; ///< So that its page stays between two particles.
    workbench::RowModel* m_details;
    ThumbnailModel* m_textures;
    workbench::RowModel* m_fields;
    QTreeView* m_detailsView;
    UsedBy* m_uses;
    QTabWidget* m_tabs;
    QLabel* m_title;
    QLabel* m_hint;
    QLineEdit* m_id;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;

    std::vector<workbench::Target> m_history;
    int m_place = -1; ///< In the history.
    workbench::Target m_shown;
    InspectorPage m_page;
    BackgroundJob m_reader;
    BackgroundJob m_decoder;
};

void addInspector(Extensions& extensions, const Audits& audits, const ShownEmitters& emitters);

} // namespace ps::panels
