// Package version names the release that the programs belong to.
package version

// Number is what --version prints.
const Number = "0.1.0"
