/** {@code view.html}: a page that explains a run, with no server and no network. */
@NullMarked
package io.github.stbench.report.viewer;

import org.jspecify.annotations.NullMarked;
