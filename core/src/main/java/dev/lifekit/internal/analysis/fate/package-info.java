/** Works out what a pattern becomes, and shows that it stays so. {@code FateFinder} has the plan. */
package dev.lifekit.internal.analysis.fate;
