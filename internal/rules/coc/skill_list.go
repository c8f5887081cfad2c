package coc

// The names that rules refer to.
const (
	// SkillMythos is kept beside SAN, not among a Sheet's skills.
	SkillMythos        = "Cthulhu Mythos"
	skillCredit        = "Credit Rating"
	skillDodge         = "Dodge"
	skillOwnLanguage   = "Language (Own)"
	skillOtherLanguage = "Language (Other)"
	groupFighting      = "Fighting"
	groupFirearms      = "Firearms"
	groupLanguage      = "Language"
)

// baseSkill is a skill that everyone has, with the other names it goes by.
type baseSkill struct {
	name string
	base int
	aka  []string
}

// commonSkills are those printed on a 1920s sheet. Dodge and one's own language
// take their bases from DEX and EDU. Their other names include the 6th edition's.
var commonSkills = []baseSkill{
	{"Accounting", 5, nil},
	{"Anthropology", 1, nil},
	{"Appraise", 5, nil},
	{"Archaeology", 1, []string{"Archeology"}},
	{"Art/Craft", 5, []string{"Art", "Craft", "Art and Craft"}},
	{"Charm", 15, nil},
	{"Climb", 20, nil},
	{skillCredit, 0, []string{"Credit", "CR"}},
	{"Disguise", 5, nil},
	{skillDodge, 0, nil},
	{"Drive Auto", 20, []string{"Drive", "Drive Automobile"}},
	{"Electrical Repair", 10, []string{"Elec Repair", "Electr Repair"}},
	{"Fast Talk", 5, nil},
	{"Fighting (Brawl)", 25, []string{"Brawl", "Brawling", "Fighting", "Unarmed", "Fist/Punch"}},
	{"Firearms (Handgun)", 20, []string{"Handgun", "Handguns", "Pistol", "Revolver", "Automatic"}},
	{"Firearms (Rifle/Shotgun)", 25, []string{"Rifle/Shotgun", "Rifle", "Shotgun"}},
	{"First Aid", 30, nil},
	{"History", 5, nil},
	{"Intimidate", 15, nil},
	{"Jump", 20, nil},
	{skillOtherLanguage, 1, []string{"Other Language"}},
	{skillOwnLanguage, 0, []string{"Own Language"}},
	{"Law", 5, nil},
	{"Library Use", 20, []string{"Library"}},
	{"Listen", 20, nil},
	{"Locksmith", 1, nil},
	{"Mechanical Repair", 10, []string{"Mech Repair"}},
	{"Medicine", 1, nil},
	{"Natural World", 10, []string{"Natural History"}},
	{"Navigate", 10, nil},
	{"Occult", 5, nil},
	{"Operate Heavy Machinery", 1, []string{"Operate Heavy Machine", "Op Hv Machine"}},
	{"Persuade", 10, nil},
	{"Pilot", 1, nil},
	{"Psychoanalysis", 1, nil},
	{"Psychology", 10, nil},
	{"Ride", 5, nil},
	{"Science", 1, nil},
	{"Sleight of Hand", 10, nil},
	{"Spot Hidden", 25, []string{"Spot"}},
	{"Stealth", 20, []string{"Sneak"}},
	{"Survival", 10, nil},
	{"Swim", 20, nil},
	{"Throw", 20, []string{"Fighting (Throw)"}},
	{"Track", 10, nil},
}

// rareSkills are found by name, but are not offered until they are on a sheet.
var rareSkills = []baseSkill{
	{SkillMythos, 0, []string{"Mythos"}},
	{"Animal Handling", 5, nil},
	{"Artillery", 1, nil},
	{"Computer Use", 5, nil},
	{"Demolitions", 1, nil},
	{"Diving", 1, nil},
	{"Electronics", 1, nil},
	{"Hypnosis", 1, nil},
	{"Read Lips", 1, nil},
	{"Fighting (Axe)", 15, []string{"Axe"}},
	{"Fighting (Chainsaw)", 10, []string{"Chainsaw"}},
	{"Fighting (Flail)", 10, []string{"Flail"}},
	{"Fighting (Garrote)", 15, []string{"Garrote"}},
	{"Fighting (Spear)", 20, []string{"Spear"}},
	{"Fighting (Sword)", 20, []string{"Sword"}},
	{"Fighting (Whip)", 5, []string{"Whip"}},
	{"Firearms (Bow)", 15, []string{"Bow"}},
	{"Firearms (Flamethrower)", 10, []string{"Flamethrower"}},
	{"Firearms (Heavy Weapons)", 10, []string{"Heavy Weapons"}},
	{"Firearms (Machine Gun)", 10, []string{"Machine Gun"}},
	{"Firearms (Submachine Gun)", 15, []string{"Submachine Gun", "SMG"}},
	{"Science (Mathematics)", 10, []string{"Mathematics", "Maths", "Math"}},
}

// skillGroup is a skill that is learned one speciality at a time.
type skillGroup struct {
	name string
	// base is that of any speciality with none of its own, or 0 if it varies.
	base int
	// spellings is a pattern for the group's name.
	spellings string
	// specialities are those that people name without their group.
	specialities []string
}

var skillGroups = []skillGroup{
	{"Art/Craft", 5, `arts? ?(?:/|&|and) ?crafts?|art|craft`, []string{"Acting", "Fine Art", "Forgery", "Photography"}},
	{groupFighting, 0, `fighting`, nil},
	{groupFirearms, 0, `firearms?`, nil},
	{groupLanguage, 1, `languages? ?[(,] ?other\)?|other languages?|languages?`, []string{
		"Arabic", "Chinese", "English", "French", "German", "Greek", "Hebrew", "Italian",
		"Japanese", "Latin", "Polish", "Portuguese", "Russian", "Spanish",
	}},
	{"Lore", 1, `lore`, nil},
	{"Pilot", 1, `pilot`, nil},
	{"Science", 1, `sciences?`, []string{
		"Astronomy", "Biology", "Botany", "Chemistry", "Cryptography", "Engineering",
		"Forensics", "Geology", "Meteorology", "Pharmacy", "Physics", "Zoology",
	}},
	{"Survival", 10, `survival`, nil},
}
