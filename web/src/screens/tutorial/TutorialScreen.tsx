export const TutorialScreen = () => null;
