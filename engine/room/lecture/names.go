package lecture

import (
	"strings"

	"quartet/engine/room"
)

// epithets has no factor of its length in common with that of room.Animals, so the two go round
// together through every pair before one comes again.
var epithets = strings.Fields(`
	Blue Brave Amber Calm Coral Clever Green Bright Silver Jolly Violet Kind Copper Merry Teal Noble
	Golden Swift Indigo Wise Scarlet Bold Jade Sunny Ruby Gentle Azure Lively Olive Lucky Crimson Nimble
	Emerald Keen Lilac Witty Bronze Happy Mint Daring Plum Steady Saffron Cheery Cobalt Loyal Hazel Mighty
	Maple Eager Cedar Honest Willow Plucky Aspen Patient Birch Curious Rowan Friendly Clover Gallant Fern Graceful
	River Hopeful Meadow Joyful Forest Peaceful Ocean Polite Island Quick Valley Ready Summit Serene Harbour Splendid
	Spring Sprightly Summer Trusty Autumn Valiant Winter Warm Morning Jaunty Evening Dapper Starry Breezy Lunar Cosy
	Solar Dashing Comet Earnest Cosmic Fearless Polar Generous Alpine Helpful Arctic Humble Velvet Mellow Crystal Radiant
`)

// madeUpName returns a different name for each of any MostJoins numbers in a row.
func madeUpName(number int) (name, animal string) {
	animal = room.Animals[number%len(room.Animals)]
	return epithets[number%len(epithets)] + " " + animal, animal
}
