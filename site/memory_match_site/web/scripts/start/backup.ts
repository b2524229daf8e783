// Opens Save everything and Send decks, which load when first used.

import { loadFeature } from "../engine/features.ts";

const load = () => loadFeature(import("../backup/backup.tsx"));

export const openBackup = async () => (await load())?.openBackup();

export const openSendDecks = async () => (await load())?.openSendDecks();

export const importDecks = async (file: File) => (await load())?.importDecks(file);
