#pragma once

#include "views/panels/assets/Preview.h"
#include "views/panels/assets/models/Exhibit.h"

#include <map>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSplitter;
class QTabWidget;

namespace ps::viewport {
class Turntable;
}

namespace ps::panels::models {

class PickList;

/// What the 3D previews share: a turntable, a menu of guides, a list of the pieces, and a line on their size.
class ExhibitPreview : public Preview {
public:
    const Exhibit& exhibit() const { return m_exhibit; }

protected:
    /// Long ones stand beside the turntable even where that leaves them narrow. Short ones need the width.
    enum class Lists { Long, Short };

    /// `piecesTitle` names the list of pieces.
    ExhibitPreview(workbench::Workbench& bench, const QString& piecesTitle, Lists lists = Lists::Long);

    const world::Assets& assets() const { return *m_assets; }
    const std::shared_ptr<const world::Assets>& sharedAssets() const { return m_assets; }
    viewport::Turntable& turntable() { return *m_turntable; }

    // Controls above the turntable and below it. `name` is also the widget's object name and tool tip.
    QComboBox* addChoice(const QString& name);
    void addAbove(QWidget* control, const QString& name);
    void addBelow(QWidget* control);

    /// Another tab, before those that are there.
    PickList* addList(const QString& title, const QStringList& columns);
    void setListShown(PickList* list, bool shown);

    /// Whether the exhibit is another look at the last one, so that the camera and the hidden pieces stay.
    enum class Change { Subject, Look };

    /// `remark` follows the size.
    void setExhibit(Exhibit exhibit, Change change, const QString& remark = {});

    /// Moves the pieces. Those beyond its end stay.
    void setPose(std::span<const Frame> frames);

    /// Drawn until the exhibit changes.
    void setMarker(render::Overlay marker);

    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeGuideMenu();
    void listPieces();
    void describe(const QString& remark);
    void pick(const Vec3& origin, const Vec3& direction);
    void redraw();

    workbench::Workbench& m_bench;
    std::shared_ptr<const world::Assets> m_assets;
    viewport::Turntable* m_turntable;
    QSplitter* m_splitter;
    int m_widthForListsBeside;
    QBoxLayout* m_above;
    QBoxLayout* m_below;
    QTabWidget* m_lists;
    QLabel* m_summary;
    QLabel* m_problems;
    PickList* m_pieces = nullptr;
    std::map<Guide, QAction*> m_guides;
    Exhibit m_exhibit;
    std::vector<bool> m_hidden;
    render::Overlay m_marker;
};

} // namespace ps::panels::models
