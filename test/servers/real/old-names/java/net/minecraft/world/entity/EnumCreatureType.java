package net.minecraft.world.entity;

/** Spigot's name for MobCategory, to compile against. The test leaves it out of the jar. */
public enum EnumCreatureType {}
