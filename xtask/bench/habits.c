/* Habits of real programs that a tiled, deferred renderer may hate. See timing.h for the arguments. */
#define STENCIL_BITS 0
#include "habits/results.h"
#include "habits/textures.h"
#include "habits/targets.h"
#include "habits/buffers.h"
#include "habits/draws.h"
#include "habits/others.h"

static const Case cases[] = {
    {"read-pixel", read_pixel}, {"read-depths", read_depths}, {"read-rows", read_rows}, {"query-each", query_each},
    {"flush-each", flush_each}, {"flush-lines", flush_lines}, {"atlas-large", atlas_large},
    {"atlas-small", atlas_small}, {"atlas-mipmapped", atlas_mipmapped}, {"texture-a-label", texture_a_label},
    {"texture-parameters", texture_parameters}, {"copy-patches", copy_patches}, {"copy-screen", copy_screen},
    {"video-wall", video_wall}, {"ping-pong", ping_pong}, {"render-to-atlas", render_to_atlas},
    {"upload-to-target", upload_to_target}, {"sample-read-target", sample_read_target},
    {"small-targets", small_targets}, {"shadow-atlas", shadow_atlas}, {"poster-plot", poster_plot},
    {"lines-and-marks", lines_and_marks}, {"buffer-sub-data", buffer_sub_data}, {"map-buffer", map_buffer},
    {"orphan-buffer", orphan_buffer}, {"edit-mesh", edit_mesh}, {"sparse-elements", sparse_elements},
    {"array-element", array_element}, {"state-changes", state_changes}, {"texture-binds", texture_binds},
    {"push-attrib", push_attrib}, {"scissored-clears", scissored_clears}, {"depth-clears", depth_clears},
    {"bitmap-text", bitmap_text}, {"draw-icons", draw_icons}, {"draw-image", draw_image}, {"scroll", scroll},
    {"small-lists", small_lists}, {"rebuild-lists", rebuild_lists}, {"rebuild-large-list", rebuild_large_list},
    {"list-names", list_names}, {"pick", pick}, {"pick-objects", pick_objects}, {"feedback", feedback},
    {"overdraw", overdraw}, {"long-lines", long_lines}, {"slivers", slivers}, {"clip-planes", clip_planes},
    {"context-a-frame", context_a_frame}, {"switch-contexts", switch_contexts},
    {NULL},
};

static void begin_frame(int frame) { seed = frame + 1, pixel_space(W, H); }

int main(int argc, char **argv) {
    for (size_t i = 0; i < sizeof noise; i++) noise[i] = below(256);
    before_each_frame = begin_frame;
    return run(argc, argv, cases, W, H);
}
