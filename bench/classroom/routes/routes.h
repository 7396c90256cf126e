// The routes. router.cc has their paths and who may use each; docs/reference.md, their keys.
#pragma once

#include "bench/classroom/routes/classroom.h"

namespace digitlab::classroom {

// Finds out who is asking, and calls the route if they may use it.
Reply Answer(Classroom& room, const Request& request);

using Handler = absl::StatusOr<Reply>(const Call& call);

// page_routes.cc
Handler GetPage, GetAsset, GetSite, AddSlash;
// problem_routes.cc
Handler GetProblems, GetStarter, GetLab, GetAttachment;
// editor_route.cc
Handler GetCodeMirror;
// step_routes.cc
Handler PostSteps, GetSteps;
// student_routes.cc
Handler PostJoin, GetMe, PostSubmission, GetSubmission;
// board_route.cc
Handler GetBoard;
// side_by_side_route.cc
Handler GetSideBySide;
// teacher_routes.cc
Handler GetStatus, GetClass, PostRound, PostRejudge, PostRename, PostUnseat, PostRemove,
    PostRestore, PostErase;
// download_routes.cc
Handler GetMarks, GetSources, GetBackup;

}  // namespace digitlab::classroom
