// Frames as SVG, for both the stepper and the pictures in the write-ups. assets/frame.css has the
// colours.
#pragma once

#include <string>

#include "common/model/frame.h"

namespace digitlab {

// The room that a frame needs in a picture.
int DrawnWidth(const Frame& frame);

// For a page that has frame.css, on one line: an <svg> for the plane and one for the rows. Beside a
// plane, the rows from the first heading on have a third, of the class "structure".
std::string InlineSvg(const Frame& frame);

// A file that stands alone, with a heading and the caption. Small ones sit two to a line.
std::string PictureSvg(const Frame& frame, const std::string& heading, bool small);

}  // namespace digitlab
