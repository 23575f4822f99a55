/**
 * One HTML file in which a client looks round the scene.
 *
 * <p>It writes the scene as lists of things and components ({@code PageData}) and a GLB of their meshes, in a page whose script is in
 * this package's resources. The script picks in doubles, through the same tree of instances, and draws about the scene's middle. {@code
 * PageInTheBrowserTest} holds its clicks to the picker's distances.
 */
@NullMarked
package dev.skewer.output.page;

import org.jspecify.annotations.NullMarked;
