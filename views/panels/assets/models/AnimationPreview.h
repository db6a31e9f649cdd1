#pragma once

#include "core/animation/MotionLibrary.h"
#include "core/base/BackgroundJob.h"
#include "views/panels/assets/models/ExhibitPreview.h"
#include "views/panels/assets/models/MotionRows.h"
#include "views/panels/assets/models/SetupIndex.h"

namespace ps::panels::models {

class PlaybackBar;

/// An Animation, or any motion of a MotionTable, played on the spot. Neither names a model, so the Setup is a guess.
class AnimationPreview : public ExhibitPreview {
public:
    explicit AnimationPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    void indexSetups();
    void listStances(std::uint32_t usual);
    void listMotions();
    void load(const std::vector<dat::AnimationClip>& clips, bool loops);

    /// The first frame of what is loaded; empty if nothing is.
    std::span<const Frame> firstPose() const;
    void guessSetup();
    void chooseSetup();
    QString setupRemark() const;
    void showSetup(Change change);

    void advance(float seconds);
    void seek(int frame);
    void showPose();

    QComboBox* m_setupChoice;
    QComboBox* m_stance;
    PlaybackBar* m_bar;
    PickList* m_hookList;
    PickList* m_motionList;

    animation::MotionLibrary m_library;
    DataId m_record;
    std::vector<TableMotion> m_motions;
    std::vector<const TableMotion*> m_listed; ///< Those of the chosen stance.
    std::vector<PlayedHook> m_hooks;
    world::Problems m_clipProblems;
    animation::Cursor m_cursor;

    std::optional<SetupIndex> m_index;
    QString m_indexFailure;
    std::vector<SetupGuess> m_guesses;
    DataId m_setup;
    DataId m_chosenSetup; ///< The user's, which stays for as long as the records have its number of parts.
    BackgroundJob m_indexing;
};

} // namespace ps::panels::models
